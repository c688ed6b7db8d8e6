# fails: file/port spec/seconds
# step: file
echo ${{ ports[3] }} > port.txt

# step: spec
echo 30 > seconds.txt
