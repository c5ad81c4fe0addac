names = ['transcripts']
