"""The rows of bench/commands that go through HTTP, all on loopback."""

import base64
import json
import os
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from command_inputs import LAUNCHER, Inputs
from processes import Cost, wait
from workloads import QUESTIONS

ASKED = QUESTIONS[:3]
MAX_TOKENS = 16
PAGES = ["/", "/frames", "/frames?class=car", "/frames/cameras", "/labels", "/answers", "/runs"]


def api(inputs: Inputs) -> Cost:
    """A picture after the other, each with its questions at once."""

    def ask(address: str) -> None:
        with ThreadPoolExecutor(len(ASKED)) as pool:
            for picture in inputs.pictures(1):
                bodies = [completion(picture.read_bytes(), question) for question in ASKED]
                list(pool.map(lambda it: request(address, "/v1/chat/completions", it), bodies))

    return serving(ask, "--model", inputs.model, "-w", inputs.out)


def console(inputs: Inputs) -> Cost:
    def browse(address: str) -> None:
        for page in PAGES:
            request(address, page)

    return serving(browse, inputs.copy(inputs.generated))


def completion(jpeg: bytes, question: str) -> str:
    url = "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()
    content = [{"type": "image_url", "image_url": {"url": url}}, {"type": "text", "text": question}]
    return json.dumps(
        {"messages": [{"role": "user", "content": content}], "max_tokens": MAX_TOKENS}
    )


def request(address: str, path: str, body: str | None = None) -> None:
    connection = HTTPConnection(address)
    headers = {"Accept": "text/html", "Cookie": "roadsight-name=bench"}
    connection.request("POST" if body else "GET", path, body, headers)
    with connection.getresponse() as response:
        text = response.read()
    connection.close()
    if response.status != 200:
        raise SystemExit(f"{path} answered {response.status}: {text[:400]!r}")


def serving(use: Callable[[str], None], *options: object) -> Cost:
    """From the server's launch to its last answer."""
    words = [str(word) for word in (LAUNCHER, "serve", "--port=0", "--json", *options)]
    open_to_all = {name: value for name, value in os.environ.items() if name != "ROADSIGHT_TOKEN"}
    start = time.perf_counter()
    process = subprocess.Popen(words, stdout=subprocess.PIPE, env=open_to_all)
    try:
        assert process.stdout
        if not (ready := process.stdout.readline()):
            raise SystemExit("roadsight serve did not start.")
        use(urlsplit(json.loads(ready)["url"]).netloc)
        seconds = time.perf_counter() - start
    finally:
        process.terminate()
    return Cost(seconds, wait(process))


class Judge(BaseHTTPRequestHandler):
    """An endpoint that gives every answer full marks at once."""

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        choice = {"message": {"role": "assistant", "content": "Score: 1"}, "finish_reason": "stop"}
        body = json.dumps({"choices": [choice]}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *values: object) -> None:
        pass


@contextmanager
def judge() -> Iterator[str]:
    """Its name as a model."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Judge) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1#judge"
        finally:
            server.shutdown()
