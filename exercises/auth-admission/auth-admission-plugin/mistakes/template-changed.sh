# Only this one Deployment is changed, and the plugin stays off.
# fails: enable/always-pull replace/template-kept

# step: replace
kubectl patch deployment ${{ app }} -p '{"spec": {"template": {"spec": {"containers": [{"name": "web", "imagePullPolicy": "Always"}]}}}}'
