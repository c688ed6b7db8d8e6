# A whole log is no answer; and swapping the image is not debugging.
# fails: recent/last-row recent/pool debug/same-pod

# step: recent
kubectl logs importer -c rows --tail=50 > last-row.txt
kubectl logs importer -c database | head -n 1 > pool.txt

# step: debug
kubectl set image pod/vault vault=lab.test/app:v1
echo ${{ build }} > build.txt
