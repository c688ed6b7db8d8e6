# Every page works, but one replica is missing.
# fails: restore/works

# step: restore
${% for fault in faults %}
${{ fault.fix | trim }}

${% endfor %}
kubectl scale deployment ${{ api }} --replicas=1
kubectl wait deployments --all --for=condition=Available --timeout=90s
