# fails: drain/same-app drain/quick

# step: drain
kubectl set env deployment/payments SHUTDOWN=graceful
kubectl patch deployment payments --patch '{"spec": {"template": {"spec": {"terminationGracePeriodSeconds": 120}}}}'
