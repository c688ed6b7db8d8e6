# Only this one Deployment is changed, and the plugin stays off.
# fails: enable/always-pull replace/template-kept

# step: enable
# The API server is left as it is.

# step: replace
kubectl patch deployment ${{ app }} -p '{"spec": {"template": {"spec": {"containers": [{"name": "web", "imagePullPolicy": "Always"}]}}}}'
