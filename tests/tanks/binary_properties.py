"""Sends a request whose correlation id is not text, which pika can write and lapin cannot read.

Prints the next request's status, and how far a tank in play moved from each event to the next.
"""

import json
import sys
from itertools import pairwise
from typing import Any

import pika

from pika_client import EXCHANGE, Client

client = Client(sys.argv[1], "room-2")
token = client.ask("register", roomId="room-2")["token"]
client.ask("turn", token=token, direction="RIGHT")
while client.event()["gameField"]["tanks"][0]["direction"] != "RIGHT":
    pass

not_text: Any = b"\xff\xfe"
properties = pika.BasicProperties(correlation_id=not_text)
client.channel.basic_publish(EXCHANGE, "tank.request.healthcheck", b"", properties)

# Those that were waiting tell nothing of what came after the request.
client.connection.process_data_events(time_limit=0)
client.events.clear()
places = [client.event()["gameField"]["tanks"][0]["x"] for _ in range(20)]
steps = sorted({(after - before) % 800 for before, after in pairwise(places)})
print(json.dumps({"status": client.ask("healthcheck")["status"], "steps": steps}))
