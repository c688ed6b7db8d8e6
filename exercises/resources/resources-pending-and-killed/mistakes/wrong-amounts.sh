# The CPU request is lowered, and the limit leaves nothing for the program itself.
# fails: pending/meant pending/runs killed/stays-up

# step: pending
kubectl set resources deployment/${{ waiting }} --requests=cpu=5m

# step: killed
kubectl set resources deployment/${{ dying }} -c ${{ parts[0] }} \
  --requests=memory=${{ takes }}Mi --limits=memory=${{ takes }}Mi
