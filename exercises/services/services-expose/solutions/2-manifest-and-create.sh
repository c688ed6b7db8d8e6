# step: inside
kubectl apply -f - <<'END'
apiVersion: v1
kind: Service
metadata:
  name: ${{ app }}-internal
spec:
  selector: {app: ${{ app }}}
  ports:
    - {name: main, port: ${{ port }}, targetPort: ${{ port_name }}}
END

# step: outside
kubectl create service nodeport ${{ app }}-public --tcp=80:${{ container_port }} --node-port=${{ node_port }}
kubectl set selector service ${{ app }}-public app=${{ app }}
