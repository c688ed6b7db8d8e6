kubectl create -f - <<EOF
${% for index in range(4) %}
---
apiVersion: v1
kind: Secret
metadata: {name: ${{ names[index] }}}
stringData:
  account: shop-${{ index + 1 }}
  ${{ "api-key" if index % 2 else "token" }}: ${{ leaked if index < 2 else spare ~ (index + 1) }}
${% endfor %}
EOF
