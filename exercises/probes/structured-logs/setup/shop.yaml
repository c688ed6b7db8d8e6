${% macro trace(n) %}${{ "%016x" % ((n + salt) * 11400714819323198485 % 18446744073709551616) }}${% endmacro %}
${% macro line(n, level, msg) %}
${{ dict({"time": "09:%02d:%02d" % (14 + n // 60, n % 60), "level": level, "msg": msg, "trace_id": trace(n)}, **kwargs) | tojson }}
${%- endmacro %}
apiVersion: v1
kind: ConfigMap
metadata:
  name: recording
data:
  metrics: |
    # TYPE http_requests counter
${% set counts = {routes[0]: (1480, 22, 610), routes[1]: (2210, 3905, 0), routes[2]: (88140, 310, 905), routes[3]: (960, 14, 0)} %}
${% for route, (good, refused, failed) in counts | dictsort %}
    http_requests_total{route="${{ route }}",status="200"} ${{ good + salt % 97 }}
    http_requests_total{route="${{ route }}",status="404"} ${{ refused }}
    http_requests_total{route="${{ route }}",status="502"} ${{ failed }}${{ ' # {trace_id="%s"} 1' % trace(example if route == routes[0] else -5) if failed else "" }}
${% endfor %}
    # EOF
${% for service in ("edge", "orders", "payments") %}
  ${{ service }}: |
${% for n in range(120) %}
${% set rank = n // 4 * 7 % 30 %}
${% set failed, refused = n % 4 == 0 and rank < failures, n % 4 == 1 and rank < refusals %}
${% set provider, fallback = providers if rank < first_failures or rank > 23 else providers[::-1] %}
${% if service == "edge" %}
    ${{ line(n, "ERROR" if failed or refused else "INFO", "request", service=service, route=routes[n % 4], status=502 if failed else 404 if refused else 200) }}
${% elif service == "orders" and not refused %}
    ${{ line(n, "ERROR" if failed else "INFO", "call failed" if failed else "order handled", service=service, order=8800 + n, **({"upstream": "payments"} if failed else {})) }}
${% elif service == "payments" and n % 4 == 0 %}
    ${{ line(n, "ERROR" if failed else "INFO", "payment failed" if failed else "payment settled", service=service, provider=provider, fallback=fallback, upstream="acquirer-%03d" % ((n * 37 + salt) % 1000)) }}
${% endif %}
${% endfor %}
${% endfor %}
${% for service in ("edge", "orders", "payments") %}
---
apiVersion: v1
kind: Pod
metadata:
  name: ${{ service }}
  labels: {app: shop}
spec:
  containers:
    - name: ${{ service }}
      image: busybox:1.37
      command: [sh, -c, "cat /recording/${{ service }}; exec sleep infinity"]
      volumeMounts: [{name: recording, mountPath: /recording}]
  volumes: [{name: recording, configMap: {name: recording}}]
${% endfor %}
---
apiVersion: v1
kind: Pod
metadata:
  name: metrics
  labels: {app: metrics}
spec:
  containers:
    - name: metrics
      image: nginx:1.29
      volumeMounts: [{name: recording, mountPath: /usr/share/nginx/html}]
  volumes: [{name: recording, configMap: {name: recording, items: [{key: metrics, path: metrics}]}}]
---
apiVersion: v1
kind: Service
metadata:
  name: metrics
spec:
  selector: {app: metrics}
  ports: [{port: 80}]
