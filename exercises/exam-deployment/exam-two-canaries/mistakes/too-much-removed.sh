# The Service is narrowed to the main Deployment, and all Secrets are deleted.
# fails: promote/rest remove/shared-secret

# step: remove
kubectl set selector service ${{ app }} app=${{ app }},track=stable
kubectl delete deployment ${{ app }}-${{ names[0] }} ${{ app }}-${{ names[1] }}
kubectl delete secrets --all
