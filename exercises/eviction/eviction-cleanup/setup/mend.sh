kubectl set env deployment/resizer BYTES=1000
