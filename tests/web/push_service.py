"""A push service on loopback, with the browser's end of it: it decrypts what it is sent."""

import json
import os
import queue
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid.utils import b64urlencode


class PushService(ThreadingHTTPServer):
    """It answers with `status`, once `answering` is set."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.status, self.answering, self.received = 201, threading.Event(), queue.Queue()
        self.answering.set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()

    def subscription(self, **changes):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": b64urlencode(point), "auth": b64urlencode(self.secret)}
        return {"endpoint": f"{self.origin}/to/a-browser", **keys, **changes}

    def next(self):
        """Return the next notice, and its headers."""
        body, headers = self.received.get(timeout=30)
        text = http_ece.decrypt(body, private_key=self.key, auth_secret=self.secret)
        return json.loads(text), headers


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        status = self.server.status
        self.server.received.put(
            (self.rfile.read(int(self.headers["Content-Length"])), self.headers)
        )
        self.server.answering.wait()
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
