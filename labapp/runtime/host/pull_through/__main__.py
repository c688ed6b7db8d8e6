import json
import os
import socket

from . import SETTINGS
from .server import Server

Server(socket.socket(fileno=0), json.loads(os.environ[SETTINGS])).serve_forever(poll_interval=3600)
