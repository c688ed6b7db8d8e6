${% for name in maps[:2] %}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: ${{ name }}
data:
  revision: "1"
${% endfor %}
