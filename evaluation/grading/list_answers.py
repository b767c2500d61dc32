"""Answers given as a bulleted, numbered or comma list.

The vocabulary decides only where a name ends, since names can hold commas and colons. It is never
searched for in a sentence: a name mentioned in prose is no guess.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

IsKnown = Callable[[str], bool]

BULLET = re.compile(
    r"(?P<indent>\s*)(?:#+ )?(?:\*\*)?(?:[-*+•–]\s+|•|\(?(?P<number>\d{1,3})[.)]\s+)(?P<item>.*)"
)
EXPLANATION = re.compile(r":\s|:(?=\*)|[：（]|\s[-–—]+\s|[–—]|\s\(|\s(?:because|since)\s")
LOOSE_EXPLANATION = re.compile(rf"{EXPLANATION.pattern}|[,.;]\s|(?<=\w)\*\*\s|(?<=[?!])\*+\s")
NO = (
    r"(?:absent|not (?:present(?: in (?:this|the) \w+)?|here|applicable)|does(?:n['’]t| not) apply|ruled out)"
)
DENIAL = re.compile(rf"\W*(no|false|{NO})\W*($|[.,;:)(|–—-])", re.IGNORECASE)
# An unticked box, a cross, or a name followed by a plain denial.
STRUCK_OUT = re.compile(rf"\[ \].*|~~.*~~.*|.*[❌✗✘☐].*|[^:(]*? (?:is )?{NO}\W*", re.IGNORECASE)
VERDICT_LINE = re.compile(r"\W*(verdict|present|applies|status)\W*?(?P<said>:.*)", re.IGNORECASE)
LEADING_AND = re.compile(r"^\s*(and|&)\s")
ITEM_LABEL = re.compile(r"^(\[[x✓]\]\s*)?([*_]*(trope( name)?|name)( \d+)?[*_]*:[*_]*\s+)?", re.IGNORECASE)
ONE_TROPE = re.compile(r"\W*trope #?\d+\W*", re.IGNORECASE)
TABLE_RULE = re.compile(r"[|:\s]*-[|:\s-]*")
NEGATIVE_HEADING = re.compile(
    r"\b(absent|rejected|ruled out|excluded|omitted|left out|discarded|dismissed"
    r"|distractors|near misses|why not)\b"
    r"|(\bnot|n['’]t)\W*(present|here|appl|includ|select|chosen|found|find|fit|count|used|seen?|there|$)",
    re.IGNORECASE,
)
HEADING = re.compile(r"#.*|.*:[*_]*|\*\*.*\*\*")
NOTHING = re.compile(
    r"\W*(none|null|nothing|n/a|(there are )?no (\w+ )?tropes?( \w+){0,5}|none of (the|these)( \w+){0,8})\W*",
    re.IGNORECASE,
)
SENTENCE_WORDS = re.compile(
    r"\b(is|are|was|were|has|have|not|no|this|that|it|i|but|however|because|think|maybe|though|if|or)\b"
)
# Closed or not. It held no answer, and the names on its lines could be under any key.
JSON_OBJECT = re.compile(r'\{\s*"(?:.*\}|.*)', re.DOTALL)
COMMAS_IN_A_NAME = 6
LONGEST_NAME = 600
LONGEST_LINE = 4000
LINK = re.compile(r"\[([^\[\]]++)\]\(https?://[^\s)]*+\)")


@dataclass
class _Block:
    """List lines that belong together."""

    is_negative: bool
    indent: int | None  # of its bullets; None for a list without any
    number: int = 0
    item_at: int = 0  # where the names of its last bullet begin
    is_headed: bool = False  # each name is a heading, with prose under it
    names: list[str] = field(default_factory=list)


def last_list_answer(text: str, is_known: IsKnown) -> list[str] | None:
    """Return the names in the last list that is empty or names a known trope, or else in the last list.

    Return None if there is only prose.
    """
    blocks = [block for block in _blocks(JSON_OBJECT.sub("\n", text), is_known) if not block.is_negative]
    best = [block for block in blocks if not block.names or any(map(is_known, block.names))] or blocks
    return best[-1].names if best else None


def bare_names(text: str, is_known: IsKnown) -> Iterator[str]:
    """Yield the lines that hold only known names, unless a heading says that they are absent."""
    is_negative = False
    for line in _lines(text):
        item = bullet["item"] if (bullet := BULLET.fullmatch(line)) else line
        if all(map(is_known, split_names(item, is_known))):
            yield from [item] * (not is_negative)
        elif not bullet:
            is_negative = is_negative or leads_in_to_absent(line)


def split_names(text: str, is_known: IsKnown) -> list[str]:
    """Split on commas, except those inside a known name or a bracketed explanation."""
    pieces = re.split(r"[,;|、，；](?![^()]{0,300}\))", text)
    names, start = [], 0
    while start < len(pieces):
        ends = range(min(len(pieces), start + COMMAS_IN_A_NAME), start + 1, -1)
        joined = ((end, _bare(LEADING_AND.sub("", ",".join(pieces[start:end])))) for end in ends)
        end = next((end for end, name in joined if is_known(name)), start + 1)
        names += _split_on_and(_bare(",".join(pieces[start:end])), is_known)
        start = end
    return [name for name in names if name]


def _blocks(text: str, is_known: IsKnown) -> list[_Block]:
    blocks: list[_Block] = []
    is_negative = False
    is_broken = True  # prose has come between the last list and this line
    for line in _lines(text):
        last = blocks[-1] if blocks else None
        indent = len(line) - len(line.lstrip())
        bullet = BULLET.fullmatch(line)
        number = int(bullet["number"] or 0) if bullet else 0
        if last and last.indent is not None and not is_broken and _explains(last, indent, bullet):
            if (verdict := VERDICT_LINE.fullmatch(line[:LONGEST_NAME])) and DENIAL.match(verdict["said"]):
                del last.names[last.item_at :]
            continue
        if bullet:
            counts_on = bool(last and last.number and number == last.number + 1)
            if not last or last.is_negative != is_negative or not (counts_on or _goes_on(last, is_broken)):
                blocks.append(last := _Block(is_negative, indent))
            last.number, last.item_at = number, len(last.names)
            last.names += _item(bullet["item"], is_known)
            is_broken = False
            continue
        lead_in, names = _plain_line(line.strip(), is_known)
        if lead_in:
            is_negative = leads_in_to_absent(lead_in)
        if names is not None:
            is_headed = bool(ONE_TROPE.fullmatch(lead_in)) if lead_in else line.startswith(("#", "**"))
            is_next = bool(last and last.is_headed and is_headed and last.is_negative == is_negative)
            if not last or last.indent is not None or ((is_broken or lead_in) and not is_next):
                blocks.append(last := _Block(is_negative, None, is_headed=is_headed))
            last.names += names
        is_broken = names is None
    return blocks


def leads_in_to_absent(lead_in: str) -> bool:
    """Say whether the words that lead in to a list mark its tropes as absent.

    Only their last clause counts, asides left out, as in "I cannot be sure, but these apply:".
    """
    clause = re.split(r"[.!?]\s|\bbut\b|\bhowever\b", re.sub(r"\([^()]*\)", "", lead_in))[-1]
    return bool(NEGATIVE_HEADING.search(clause))


def _lines(text: str) -> Iterator[str]:
    """Yield the lines that have something on them.

    A table's rows become bullets, and its header is dropped.
    """
    lines = [LINK.sub(r"\1", line[:LONGEST_LINE]).rstrip() for line in text.splitlines()]
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if "|" in line and any("|" in row and TABLE_RULE.fullmatch(row.strip()) for row in (line, following)):
            continue
        if line.lstrip().startswith("|"):
            cells = [cell.strip() for cell in line.strip().strip("|").split("|")]
            yield "- " + ": ".join(cells[len(cells) > 1 and cells[0].isdigit() :])
        elif line.strip(" `-*_=\t"):
            yield line


def _explains(block: _Block, indent: int, bullet: re.Match[str] | None) -> bool:
    """Say whether a line is about the item above: it is indented, or a plain bullet under a numbered item."""
    return indent > (block.indent or 0) + 1 or bool(bullet and block.number and not bullet["number"])


def _goes_on(block: _Block, is_broken: bool) -> bool:
    return block.indent is not None and not is_broken


def _item(text: str, is_known: IsKnown) -> list[str]:
    if STRUCK_OUT.fullmatch(text[:LONGEST_NAME]) or (NOTHING.fullmatch(text) and not is_known(text)):
        return []
    text = ITEM_LABEL.sub("", text)
    if is_known(_bare(text)):
        return [_bare(text)]
    if all(map(is_known, several := split_names(text, is_known))):
        return several
    explained = _explained(text, LOOSE_EXPLANATION, is_known)
    return [_bare(EXPLANATION.split(text)[0])] if explained is None else explained


def without_explanation(name: str, is_known: IsKnown) -> list[str]:
    """Strip the explanation from an item of a JSON list, such as "Revenge (subverted)".

    Return the name in a list, which is empty if the explanation denies it.
    """
    explained = None if is_known(name) else _explained(name, EXPLANATION, is_known)
    return [name] if explained is None else explained


def _explained(text: str, separator: re.Pattern[str], is_known: IsKnown) -> list[str] | None:
    """Return, in a list, the longest known name that the text starts with.

    The list is empty if what follows denies the name. Return None if there is no such name.
    """
    for match in reversed(list(separator.finditer(text[:LONGEST_NAME]))):
        if is_known(name := _bare(text[: match.start()])):
            return [] if DENIAL.match(text[match.start() :]) else [name]
    return None


def _plain_line(line: str, is_known: IsKnown) -> tuple[str, list[str] | None]:
    """Return a line's lead-in words and the names that it lists. The names are None if the line is prose."""
    if is_known(_bare(line)):
        return "", _item(line, is_known)
    if HEADING.fullmatch(line):
        explained = _explained(f"{line} ", EXPLANATION, is_known)
        return ("", explained) if explained else (line, None)
    names = _comma_list(line, is_known)
    if names is not None and all(map(is_known, names)):
        return "", names
    if (explained := _explained(line, re.compile(r":[\s*]|\s[-–—]+\s|[–—]"), is_known)) is not None:
        return "", explained
    lead_in, colon, rest = line.partition(":")
    if colon and (after := _comma_list(rest, is_known)) is not None:
        return lead_in, after
    return "", names


def _comma_list(text: str, is_known: IsKnown) -> list[str] | None:
    if NOTHING.fullmatch(text):
        return []
    names = []
    for item in split_names(
        text.strip().removeprefix("[").removesuffix("]") if "['" in text else text, is_known
    ):
        if is_known(item):
            names.append(item)
        elif (explained := _explained(item, EXPLANATION, is_known)) is not None:
            names += explained
        elif not re.match(r"(but )?not\b", item):
            names.append(item)
    unknown = [name for name in names if not is_known(name)]
    among_known = len(unknown) < len(names)
    return names if names and all(_looks_like_a_name(name, among_known) for name in unknown) else None


def _looks_like_a_name(text: str, among_known: bool) -> bool:
    words = text.split()
    if len(words) > 8 or SENTENCE_WORDS.search(text) or re.search(r'[:{}"]', text):
        return False
    is_title = text[0].isupper() and all(not word[0].islower() for word in words if len(word) > 4)
    return (is_title and len(words) > 1 and words[-1][0].isupper()) or (among_known and len(words) <= 4)


def _split_on_and(text: str, is_known: IsKnown) -> list[str]:
    if is_known(text):
        return [text]
    text = _bare(LEADING_AND.sub("", text))
    for match in re.finditer(r"\s(and|&)\s", text[:LONGEST_NAME]):
        parts = [_bare(text[: match.start()]), _bare(text[match.end() :])]
        if not is_known(text) and all(map(is_known, parts)):
            return parts
    return [text]


def _bare(text: str) -> str:
    """Strip the quotes, emphasis and full stop from round a name.

    A lone final * stays: the id 1791* has one.
    """
    text = text.strip().removesuffix(".")
    while len(text) > 1 and text[0] + text[-1] in ("**", "__", "``", '""', "''", "“”"):
        text = text[1:-1].strip()
    return text.removeprefix("**").strip()
