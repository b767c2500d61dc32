"""A reader at the workbench, making the requests that its scripts make."""

import html
import json
import re


class Desk:
    def __init__(self, get, post, slug="tales"):
        """`get(path)` and `post(path, body)` give responses with `text` and `status_code`."""
        self._get, self._post, self.root = get, post, f"/b/{slug}/label/"
        self.open()

    @classmethod
    def of(cls, client):
        return cls(client.get, lambda path, body: client.post(path, body, "application/json"))

    def open(self):
        self._show(self._get(self.root).text)

    def _show(self, page):
        self.page = html.unescape(page)
        fields = {name: html.unescape(value) for name, value in re.findall(r'data-(\w+)="([^"]*)"', page)}
        self.pk, self.kind = fields.get("pk"), fields.get("kind")
        self.revision, self.values = int(fields.get("revision", 0)), json.loads(fields.get("values", "{}"))
        self.questions = list(dict.fromkeys(re.findall(r'data-key="(mark:[^"]+)"', page)))

    def send(self, action, **body):
        response = self._post(f"{self.root}{self.pk}/{action}/", body)
        self.status, answer = response.status_code, json.loads(response.text)
        if "html" in answer:
            self._show(answer["html"])
        self.values = answer.get("values", self.values)
        return answer

    def save(self, values, **typing):
        return self.send("save", changes={key: {"value": value, **typing} for key, value in values.items()})

    def submit(self, values=None):
        changes = {key: {"value": value} for key, value in (values or {}).items()}
        return self.send(
            "submit", changes=changes, values=self.values | (values or {}), revision=self.revision
        )
