# step: restore
# The fixes come in the opposite order. The quota goes up to its ceiling, and there is one more replica than needed.
${% for fault in faults | reverse %}
${{ fault.fix | trim }}

${% endfor %}
kubectl patch resourcequota budget --patch '{"spec": {"hard": {"pods": "20", "requests.memory": "512Mi"}}}'
kubectl scale deployment ${{ api }} --replicas=3
kubectl wait deployments --all --for=condition=Available --timeout=90s
