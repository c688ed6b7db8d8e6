# step: claim
kubectl apply -f - <<EOF
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ${{ claim }}
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: ${{ size }}
EOF

# step: mount
# The manifest ends inside the container, so both entries can be added at its end.
cat >> volume-outlives-pod/app.yaml <<EOF
          volumeMounts:
            - name: state
              mountPath: ${{ folder }}
      volumes:
        - name: state
          persistentVolumeClaim:
            claimName: ${{ claim }}
EOF
kubectl apply -f volume-outlives-pod/app.yaml
kubectl rollout status deployment/${{ app }}
kubectl delete pod -l app=${{ app }}
kubectl rollout status deployment/${{ app }}
