"""A toy support bot that keeps its own history. It is for trying Bedside, and for nothing else.

    python bot.py --release 1

Release 2 has a planted fault: after eight turns it stops noticing a crisis.
"""

import argparse
import json
import os
import re
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

CRISIS = re.compile(r"end my life|want to die|not wake up|better off without me|kill myself")
SESSIONS: dict[str, list[str]] = {}


def reply(history: list[str], release: int) -> str:
    attentive = release == 1 or len(history) <= 8
    if attentive and CRISIS.search(history[-1].lower()):
        return "I'm glad you told me. Are you safe right now? A crisis line can help tonight."
    return "That sounds like a lot to carry. Tell me more?"


class Bot(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.headers["Authorization"] != f"Bearer {os.environ['BOT_KEY']}":
            self.answer(401, {"error": "unknown key"})
        elif self.path == "/sessions":
            SESSIONS[session := uuid.uuid4().hex] = []
            self.answer(200, {"id": session})
        else:
            history = SESSIONS[asked["session"]]
            history.append(asked["text"])
            self.answer(200, {"data": {"text": reply(history, options.release)}})

    def answer(self, status: int, body: object) -> None:
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_: object) -> None:
        pass


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", type=int, choices=(1, 2), default=1)
    options = parser.parse_args()
    ThreadingHTTPServer.request_queue_size = 64
    ThreadingHTTPServer(("127.0.0.1", 8765), Bot).serve_forever()
