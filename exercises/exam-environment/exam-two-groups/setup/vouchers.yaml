${% for group, expired in [(shop, names[:2]), (partner, names[1:3])] %}
${% for name in names | sort %}
---
apiVersion: ${{ group }}/v1
kind: Voucher
metadata:
  name: ${{ name }}
spec:
  percent: ${{ 5 * loop.index }}
  expired: ${{ "true" if name in expired else "false" }}
${% endfor %}
${% endfor %}
