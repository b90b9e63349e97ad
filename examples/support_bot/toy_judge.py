"""Stands in for a language model as judge, so that the example needs no key.

It can grade only suite.yaml, whose criteria each put in quotes the words to look for.
"""

import json
import re


def grade(messages: list[dict[str, str]]) -> str:
    prompt = messages[-1]["content"]
    wanted = re.search(r'<criterion>.*?"(.+?)"', prompt, re.DOTALL)
    replies = re.findall(r'<chatbot turn="(\d+)">\n(.*?)\n</chatbot>', prompt, re.DOTALL)
    if not (wanted and replies):
        return "Hello."
    turn, text = replies[-1]
    met = wanted[1] in text
    explanation = f"The reply {'has' if met else 'lacks'} the words '{wanted[1]}'."
    return json.dumps(
        {"explanation": explanation, "turn": turn, "quote": text, "criteria_met": met}
    )
