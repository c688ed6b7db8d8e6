# The Secret gets the missing key. The cache is put in memory.
# fails: start/sources start/token cache/temporary

# step: start
kubectl patch secret site-credentials --patch '{"stringData": {"token": "${{ token }}"}}'

# step: cache
kubectl patch deployment ${{ app }} --patch '{"spec": {"template": {"spec": {"volumes": [
  {"name": "cache", "hostPath": null, "emptyDir": {"medium": "Memory", "sizeLimit": "${{ limit }}"}}]}}}}'
