# step: classify
echo oomkilled > ${{ pods[0] }}.txt
echo '"Evicted"' > ${{ pods[1] }}.txt
echo Neither > ${{ pods[2] }}.txt

# step: mend
until kubectl patch pod ${{ pods[0] }} --subresource=resize --patch '{"spec": {"containers": [{"name": "app", "resources": {"limits": {"memory": "300M"}}}]}}'
do sleep 1; done
