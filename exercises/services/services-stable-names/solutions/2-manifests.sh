# step: members
kubectl apply -f - <<'END'
apiVersion: v1
kind: Service
metadata:
  name: ${{ peers }}
spec:
  clusterIP: None
  selector: {app: ${{ store }}}
  ports:
    - {port: ${{ port }}, targetPort: http}
END

# step: address
mkdir -p services-stable-names
kubectl exec ${{ store }}-${{ ordinal }} -- hostname -f > services-stable-names/address.txt

# step: alias
kubectl apply -f - <<'END'
apiVersion: v1
kind: Service
metadata:
  name: ${{ alias }}
spec:
  type: ExternalName
  externalName: ${{ remote }}.${{ namespace }}-finance.svc.cluster.local.
  ports:
    - {port: 80}
END
