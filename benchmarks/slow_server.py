"""An OpenAI-compatible server that takes 200 ms a call, and says when each model's requests came."""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import suppress

DELAY_SECONDS = 0.2

arrivals: defaultdict[str, list[float]] = defaultdict(list)


async def answer(body: bytes) -> object:
    if not body:
        return {model: [len(times), times[-1] - times[0]] for model, times in arrivals.items()}
    arrivals[model := json.loads(body)["model"]].append(time.monotonic())
    await asyncio.sleep(DELAY_SECONDS)
    return {
        "id": "reply",
        "object": "chat.completion",
        "model": model,
        "choices": [
            {
                "index": 0,
                "message": {"role": "assistant", "content": '{"tropes": ["t1"]}'},
                "finish_reason": "stop",
            }
        ],
        "usage": {"prompt_tokens": 2000, "completion_tokens": 10, "total_tokens": 2010},
    }


async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(asyncio.IncompleteReadError, ConnectionError):
        while head := (await reader.readuntil(b"\r\n\r\n")).lower():
            length = int(head.partition(b"content-length:")[2].partition(b"\r")[0] or 0)
            reply = json.dumps(await answer(await reader.readexactly(length))).encode()
            writer.write(
                b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s"
                % (len(reply), reply)
            )


async def main() -> None:
    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
