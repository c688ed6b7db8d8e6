# One step back is too little for the first release, and too much for the second.
# fails: back/restored forward/merged forward/page

# step: back
helm rollback ${{ api }}

# step: forward
helm rollback ${{ site }} --wait
