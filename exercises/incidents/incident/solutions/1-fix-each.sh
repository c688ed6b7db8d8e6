# step: restore
${% for fault in faults %}
${{ fault.fix | trim }}

${% endfor %}
for name in ${{ db }} ${{ api }} ${{ hours }} ${{ web }}; do
  kubectl rollout status deployment "$name" --timeout=90s
done
