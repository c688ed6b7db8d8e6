# step: pending
kubectl set resources deployment/${{ waiting }} --requests=memory=${{ request }}Mi
kubectl rollout status deployment/${{ waiting }}

# step: killed
kubectl set resources deployment/${{ dying }} -c ${{ parts[0] }} \
  --requests=memory=${{ takes + 16 }}Mi --limits=memory=128Mi
kubectl rollout status deployment/${{ dying }}
