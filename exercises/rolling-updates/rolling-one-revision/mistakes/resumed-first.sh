# The unwanted change is rolled out as a revision of its own. Each rollout setting is a little wrong.
# fails: rules/history rules/steady rules/deadline release/nothing-else release/one-revision

# step: rules
kubectl patch deployment ${{ app }} \
  --patch '{"spec": {"revisionHistoryLimit": ${{ keep + 1 }}, "progressDeadlineSeconds": ${{ deadline * 100 }}}}'

# step: release
kubectl rollout resume deployment/${{ app }}
kubectl rollout status deployment/${{ app }}
kubectl set env deployment/${{ app }} REGION=${{ region }}
kubectl set image deployment/${{ app }} app=lab.test/app:${{ tag }}
kubectl set resources deployment/${{ app }} --limits=memory=${{ memory }}
kubectl rollout status deployment/${{ app }}
