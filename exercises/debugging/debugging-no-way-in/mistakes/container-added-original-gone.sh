# The copy gains a container in place of a new command, and the original is deleted.
# fails: copy/original copy/changed

# step: copy
kubectl debug ${{ loader }} --copy-to=${{ copy }} --image=busybox:1.37 --replace -- sleep 86400
echo ${{ batch }} > batch-size.txt
