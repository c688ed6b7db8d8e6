# The pod keeps the old password; and the mode is still decimal.
# fails: password/signs-in key/private

# step: password
kubectl patch secret ${{ client }}-login --patch '{"stringData": {"password": "${{ password }}"}}'

# step: key
kubectl patch deployment ${{ signer }} --patch '{"spec": {"template": {"spec": {"securityContext": {"fsGroup": ${{ uid }}}}}}}'
kubectl rollout status deployment/${{ signer }}
