# fails: classify/basket classify/mailer classify/search

# step: classify
echo Evicted > ${{ pods[0] }}.txt
echo OOMKilled | tee ${{ pods[1] }}.txt > ${{ pods[2] }}.txt
