# The StatefulSet overwrites the subdomain of its Pods with its serviceName.
# fails: names/rest names/two

# step: names
kubectl patch statefulset ${{ app }} --patch '{"spec": {"replicas": 2, "template": {"spec": {"subdomain": "${{ service }}"}}}}'
