"""Sends requests with properties that are not text, which pika can write and lapin cannot read.

Prints the id and status of each reply, and how far a tank in play moved between events.
"""

import json
import sys
from itertools import pairwise
from typing import Any

import pika

from pika_client import EXCHANGE, Client

NOT_TEXT: Any = b"\xff\xfe"
HEALTHCHECK = "tank.request.healthcheck"

client = Client(sys.argv[1], "room-2")
token = client.ask("register", roomId="room-2")["token"]
client.ask("turn", token=token, direction="RIGHT")
while client.event()["gameField"]["tanks"][0]["direction"] != "RIGHT":
    pass

requests: list[tuple[Any, dict[str, Any]]] = [
    (HEALTHCHECK, {"correlation_id": NOT_TEXT}),
    (HEALTHCHECK, {"correlation_id": "nowhere", "reply_to": NOT_TEXT}),
    (b"tank.request." + NOT_TEXT, {"correlation_id": "key"}),
    (HEALTHCHECK, {"correlation_id": "unused", "app_id": NOT_TEXT, "headers": {NOT_TEXT: 1}}),
    (HEALTHCHECK, {"correlation_id": "behind"}),
]
for key, fields in requests:
    properties = pika.BasicProperties(**{"reply_to": client.reply_key, **fields})
    client.channel.basic_publish(EXCHANGE, key, b"", properties)

places = [client.event()["gameField"]["tanks"][0]["x"] for _ in range(20)]
steps = sorted({(after - before) % 800 for before, after in pairwise(places)})
replies = [client.take(client.replies) for _ in range(4)]
statuses = [(echoed.correlation_id, reply["status"]) for echoed, reply in replies]
print(json.dumps({"statuses": statuses, "steps": steps}))
