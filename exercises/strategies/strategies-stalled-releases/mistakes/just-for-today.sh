# Both work now. But blue is out of reach, and the next update will stall.
# fails: switch/way-back update/next-time

# step: switch
kubectl patch service ${{ app }} -p '{"spec": {"ports": [{"port": 80, "targetPort": ${{ green_port }}}]}}'

# step: update
kubectl scale deployment ${{ writer }} --replicas=0
kubectl rollout status deployment/${{ writer }}
kubectl scale deployment ${{ writer }} --replicas=1
kubectl rollout status deployment/${{ writer }}
