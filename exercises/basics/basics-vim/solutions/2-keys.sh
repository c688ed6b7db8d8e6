# step: change
printf '/image\rA\b\b${{ minor }}\033:wq\r' > /tmp/keys
vim -s /tmp/keys pod.yaml > /dev/null 2>&1

# step: delete
printf '/draft\rdd:wq\r' > /tmp/keys
vim -s /tmp/keys pod.yaml > /dev/null 2>&1

# step: add
printf '/app:\roteam: ${{ team }}\033:wq\r' > /tmp/keys
vim -s /tmp/keys pod.yaml > /dev/null 2>&1
