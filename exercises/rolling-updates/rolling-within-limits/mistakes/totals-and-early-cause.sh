# The limits are written as totals, and the cause is set while the old revision is current.
# fails: limits/most limits/least release/first-cause

# step: limits
kubectl patch deployment ${{ app }} \
  --patch '{"spec": {"strategy": {"rollingUpdate": {"maxSurge": ${{ most }}, "maxUnavailable": ${{ least }}}}}}'

# step: release
kubectl annotate deployment ${{ app }} kubernetes.io/change-cause="${{ cause }}" --overwrite
until kubectl rollout history deployment/${{ app }} | grep -q "${{ cause }}"; do sleep 0.5; done
kubectl set image deployment/${{ app }} ${{ container }}=lab.test/app:${{ tag }}
kubectl rollout status deployment/${{ app }}
