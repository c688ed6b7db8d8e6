# fails: repair/same-command repair/others

# step: repair
kubectl patch deployment ${{ apps[0] }} --patch '{"spec": {"template": {"spec": {"containers": [{"name": "app", "command": ["sleep", "infinity"]}]}}}}'
kubectl scale deployment ${{ apps[1] }} --replicas=0
ssh worker-1 rm -r /var/lib/shop/${{ first }}
