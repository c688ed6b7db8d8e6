# step: site
kubectl -n ${{ ns }} apply -f - <<'END'
apiVersion: v1
kind: Service
metadata: {name: ${{ site }}-web}
spec:
  selector: {app: ${{ site }}}
  ports: [{name: ${{ port_name }}, port: ${{ site_port }}}]
END

# step: api
kubectl -n ${{ ns }} delete service ${{ api }}
kubectl -n ${{ ns }} expose deployment ${{ api }} --port=80 --target-port=http
kubectl -n ${{ ns }} patch deployment ${{ api }} --patch '{"spec": {"replicas": 1}}'
kubectl -n ${{ ns }} rollout status deployment/${{ api }}
