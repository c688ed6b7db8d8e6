# fails: repair/stays-up

# step: repair
kubectl patch deployment ${{ apps[0] }} --patch '{"spec": {"template": {"spec": {
  "volumes": [{"name": "data", "hostPath": null, "emptyDir": {"sizeLimit": "32Mi"}}]}}}}'
ssh worker-1 rm -r /var/lib/shop/${{ first }}
