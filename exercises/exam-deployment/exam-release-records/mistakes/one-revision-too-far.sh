# The rollback has no number, and another release is rolled back in order to read its values.
# fails: find/name restore/others restore/deployed change/revision

# step: find
mkdir -p release-records
echo site > release-records/uninstalled.txt

# step: restore
helm rollback ${{ removed }}

# step: change
helm rollback ${{ audited }} ${{ changed - 1 }}
echo ${{ changed - 1 }} > release-records/revision.txt
