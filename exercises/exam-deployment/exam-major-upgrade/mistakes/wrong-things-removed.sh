# The release is uninstalled to start again, and objects are deleted by their names.
# fails: upgrade/kept upgrade/version remove/others remove/uninstalled

# step: upgrade
helm uninstall ${{ release }}

# step: remove
kubectl delete configmap/${{ legacy }} secret/${{ legacy }}-login secret/${{ legacy }}-token \
  pvc/${{ legacy }}-data pvc/${{ legacy }}-files
