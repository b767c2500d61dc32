"""Forms that notice another person's save."""

from typing import Any

from django import forms

from evaluation.calls.queueing import fingerprint
from tropebench.wording import some


class WatchfulForm(forms.Form):
    """A form that is refused once, if what it edits has changed since its page was loaded."""

    data: Any  # a copy, which can be changed

    seen = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any = None, *args: Any, **kwargs: Any) -> None:
        super().__init__(data and data.copy(), *args, **kwargs)
        self.initial["seen"] = self._state()

    @property
    def edited(self) -> list[str]:
        return [name for name in self.changed_data if not self[name].is_hidden]

    def clean_seen(self) -> None:
        if self.cleaned_data["seen"] not in ("", self.initial["seen"]):
            self.data["seen"] = self.initial["seen"]
            differing = some((str(self[name].label).lower() for name in self.edited), 12) or "nothing"
            self.add_error(
                None,
                f"Someone has just changed this. Your version differs from theirs in: {differing}. "
                "Save again to put all of yours in its place, or leave and come back to see theirs.",
            )

    def _state(self) -> str:
        return fingerprint([str(self.initial.get(name)) for name in self.fields if name != "seen"])
