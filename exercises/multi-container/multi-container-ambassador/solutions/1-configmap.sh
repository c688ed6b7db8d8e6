# step: forward
# The log of `app` names port ${{ local_port }}, and Service ${{ backend }} has port ${{ service_port }}.
sed -i 's/LOCAL_PORT/${{ local_port }}/; s/SERVICE:SERVICE_PORT/${{ backend }}:${{ service_port }}/' multi-container-ambassador/default.conf
kubectl -n ${{ namespace }} create configmap ambassador --from-file=multi-container-ambassador/default.conf
kubectl -n ${{ namespace }} patch deployment ${{ app }} --patch '
spec:
  template:
    spec:
      containers:
        - name: app
        - name: ambassador
          image: nginx:1.28
          volumeMounts:
            - {name: ambassador, mountPath: /etc/nginx/conf.d}
      volumes:
        - name: ambassador
          configMap: {name: ambassador}'

# step: private
sed -i 's/listen .*/listen 127.0.0.1:${{ local_port }};/' multi-container-ambassador/default.conf
kubectl -n ${{ namespace }} create configmap ambassador --from-file=multi-container-ambassador/default.conf \
  --dry-run=client -o yaml | kubectl replace -f -
kubectl -n ${{ namespace }} rollout restart deployment/${{ app }}
kubectl -n ${{ namespace }} rollout status deployment/${{ app }}
