# step: find
helm list --all -n ${{ namespace }}
mkdir -p /home/learner/release-records
echo ${{ removed }} > /home/learner/release-records/uninstalled.txt

# step: restore
helm history ${{ removed }} -n ${{ namespace }}
helm rollback ${{ removed }} 2 -n ${{ namespace }}

# step: change
for revision in 1 2 3 4 5; do
  echo "$revision $(helm get values ${{ audited }} --revision $revision -n ${{ namespace }} | grep title)"
done
echo ${{ changed }} > /home/learner/release-records/revision.txt
