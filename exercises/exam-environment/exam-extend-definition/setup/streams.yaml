apiVersion: v1
kind: ServiceAccount
metadata:
  name: ${{ account }}
${% for name in streams | sort %}
---
apiVersion: ${{ group }}/v1
kind: LogStream
metadata:
  name: ${{ name }}
spec:
  source: ${{ name }}-service
${% endfor %}
