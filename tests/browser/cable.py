"""A loopback relay that a test can unplug.

Chromium's offline mode leaves open sockets connected, so a server cannot be sure to notice it.
"""

import select
import socket
import socketserver
import threading
from contextlib import suppress


class Cable(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.far_end = ("127.0.0.1", server_port)
        self.plugged_in = True
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def close(self):
        self.plugged_in = False
        self.shutdown()
        self.server_close()


class _Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with suppress(OSError), socket.create_connection(self.server.far_end) as far:
            other = {self.request: far, far: self.request}
            for end in other:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while self.server.plugged_in:
                for end in select.select(list(other), [], [], 0.1)[0]:
                    if not (data := end.recv(65536)):
                        return
                    other[end].sendall(data)
