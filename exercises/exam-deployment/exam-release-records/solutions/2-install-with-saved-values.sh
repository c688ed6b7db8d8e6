# step: find
mkdir -p release-records
helm list --uninstalled --short > release-records/uninstalled.txt

# step: restore
helm get values ${{ removed }} --all -o yaml > /tmp/values.yaml
helm install ${{ removed }} site --repo http://charts.lab.test --version 0.1.0 -f /tmp/values.yaml --replace

# step: change
for revision in 5 4 3 2 1; do
  if helm get manifest ${{ audited }} --revision $revision | grep -F '${{ title }}'; then
    echo $revision > release-records/revision.txt
  fi
done
