"""Reading a catalogue, for the scripts of this folder."""
import json
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TEMPLATE = ROOT / "assets/po/nimsum.pot"
SLOT = r"%(?:%|[-.*\d$]*z?[sduXc])|\{\w+\}"


def read(path):
    """Each entry but the header, as its keywords and their texts, with its flags under "#,"."""
    blocks = path.read_text("utf-8").strip().split("\n\n")[1:]
    entries = [{key: "".join(map(json.loads, text.strip().split("\n")))
                for key, text in re.findall(r'^(msg\S+) ((?:".*"\n?)+)', block, re.M)}
               | {"#,": " ".join(re.findall(r"^#, (.*)", block, re.M))} for block in blocks]
    return [entry for entry in entries if "msgid" in entry]


def english():
    return [entry[key] for entry in read(TEMPLATE) for key in ("msgid", "msgid_plural") if key in entry]
