	.att_syntax
	.text
	.p2align	5
	.global	q24_divide_by_3
	.global	q24_in_range
	.global	q24_multiply_add
	.global	q24_ntt
	.type	q24_divide_by_3, %function
q24_divide_by_3:
	lfence
	movq	$0, %rax
	vmovdqu	(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	%ymm1, (%rsi)
	vmovdqu	32(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	%ymm1, 32(%rsi)
	vmovdqu	64(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	%ymm1, 64(%rsi)
	vmovdqu	96(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	%ymm1, 96(%rsi)
	vmovdqu	128(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 128(%rdi)
	vmovdqu	%ymm1, 128(%rsi)
	vmovdqu	160(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	%ymm1, 160(%rsi)
	vmovdqu	192(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 192(%rdi)
	vmovdqu	%ymm1, 192(%rsi)
	vmovdqu	224(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 224(%rdi)
	vmovdqu	%ymm1, 224(%rsi)
	vmovdqu	256(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	%ymm1, 256(%rsi)
	vmovdqu	288(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	%ymm1, 288(%rsi)
	vmovdqu	320(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 320(%rdi)
	vmovdqu	%ymm1, 320(%rsi)
	vmovdqu	352(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	%ymm1, 352(%rsi)
	vmovdqu	384(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 384(%rdi)
	vmovdqu	%ymm1, 384(%rsi)
	vmovdqu	416(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 416(%rdi)
	vmovdqu	%ymm1, 416(%rsi)
	vmovdqu	448(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 448(%rdi)
	vmovdqu	%ymm1, 448(%rsi)
	vmovdqu	480(%rdx), %ymm1
	vpbroadcastd	glob_data + 528(%rip), %ymm0
	vpand	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 520(%rip), %ymm0
	vpmulld	%ymm0, %ymm1, %ymm0
	vpsrld	$17, %ymm0, %ymm0
	vpbroadcastd	glob_data + 524(%rip), %ymm2
	vpmulld	%ymm2, %ymm0, %ymm2
	vpsubd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm0, 480(%rdi)
	vmovdqu	%ymm1, 480(%rsi)
	ret
	.type	q24_in_range, %function
q24_in_range:
	lfence
	movq	$0, %rax
	vpbroadcastd	glob_data + 532(%rip), %ymm0
	vmovdqu	(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, (%rdi)
	vmovdqu	32(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 32(%rdi)
	vmovdqu	64(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 64(%rdi)
	vmovdqu	96(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 96(%rdi)
	vmovdqu	128(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 128(%rdi)
	vmovdqu	160(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 160(%rdi)
	vmovdqu	192(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 192(%rdi)
	vmovdqu	224(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 224(%rdi)
	vmovdqu	256(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 256(%rdi)
	vmovdqu	288(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 288(%rdi)
	vmovdqu	320(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 320(%rdi)
	vmovdqu	352(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 352(%rdi)
	vmovdqu	384(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 384(%rdi)
	vmovdqu	416(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 416(%rdi)
	vmovdqu	448(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 448(%rdi)
	vmovdqu	480(%rsi), %ymm1
	vpminud	%ymm0, %ymm1, %ymm2
	vpcmpeqd	%ymm2, %ymm1, %ymm1
	vmovdqu	%ymm1, 480(%rdi)
	ret
	.type	q24_multiply_add, %function
q24_multiply_add:
	lfence
	movq	$0, %rax
	vmovdqu	(%rsi), %ymm1
	vmovdqu	(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, (%rdi)
	vmovdqu	32(%rsi), %ymm1
	vmovdqu	32(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	32(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	64(%rsi), %ymm1
	vmovdqu	64(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	64(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vmovdqu	96(%rsi), %ymm1
	vmovdqu	96(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	96(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vmovdqu	128(%rsi), %ymm1
	vmovdqu	128(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	128(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vmovdqu	160(%rsi), %ymm1
	vmovdqu	160(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	160(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	192(%rsi), %ymm1
	vmovdqu	192(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	192(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 192(%rdi)
	vmovdqu	224(%rsi), %ymm1
	vmovdqu	224(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	224(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vmovdqu	256(%rsi), %ymm1
	vmovdqu	256(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	256(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	288(%rsi), %ymm1
	vmovdqu	288(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	288(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	320(%rsi), %ymm1
	vmovdqu	320(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	320(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vmovdqu	352(%rsi), %ymm1
	vmovdqu	352(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	352(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	384(%rsi), %ymm1
	vmovdqu	384(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	384(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vmovdqu	416(%rsi), %ymm1
	vmovdqu	416(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	416(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vmovdqu	448(%rsi), %ymm1
	vmovdqu	448(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	448(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vmovdqu	480(%rsi), %ymm1
	vmovdqu	480(%rdx), %ymm0
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	480(%rdi), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	ret
	.type	q24_ntt, %function
q24_ntt:
	movq	%rsp, %r11
	leaq	-4096(%rsp), %rsp
	andq	$-32, %rsp
	lfence
	movq	$0, %rax
	leaq	glob_data + 8(%rip), %rax
	movq	%rsp, %rcx
	movq	$0, %r8
	jmp 	Lq24_ntt$15
Lq24_ntt$16:
	movq	%r8, %r9
	shrq	$3, %r9
	vpbroadcastd	(%rdx,%r9,4), %ymm0
	vmovdqu	(%rsi,%r8,4), %ymm1
	vpbroadcastd	glob_data + 4(%rip), %ymm2
	vpmuludq	%ymm0, %ymm1, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm2, %ymm3, %ymm2
	vpsrlq	$32, %ymm2, %ymm2
	vpsrlq	$32, %ymm1, %ymm3
	vpsrlq	$32, %ymm0, %ymm4
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm4, %ymm3, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpblendd	$170, %ymm3, %ymm2, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpmulld	%ymm3, %ymm2, %ymm2
	vpmulld	%ymm0, %ymm1, %ymm3
	vpsubd	%ymm2, %ymm3, %ymm1
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm1, %ymm0
	vpminud	%ymm0, %ymm1, %ymm1
	vmovdqu	%ymm1, (%rcx,%r8,4)
	addq	$8, %r8
Lq24_ntt$15:
	cmpq	$1024, %r8
	jb  	Lq24_ntt$16
	movq	%rsp, %rsi
	movq	$0, %r8
	jmp 	Lq24_ntt$13
Lq24_ntt$14:
	movq	%r8, %rcx
	shrq	$3, %rcx
	andq	$0, %rcx
	vpbroadcastd	4(%rax,%rcx,4), %ymm0
	vmovdqu	(%rsi,%r8,4), %ymm1
	vmovdqu	2048(%rsi,%r8,4), %ymm2
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm0, %ymm2, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpsrlq	$32, %ymm3, %ymm3
	vpsrlq	$32, %ymm2, %ymm4
	vpsrlq	$32, %ymm0, %ymm5
	vpbroadcastd	glob_data + 4(%rip), %ymm6
	vpmuludq	%ymm5, %ymm4, %ymm4
	vpsrlq	$22, %ymm4, %ymm4
	vpmuludq	%ymm6, %ymm4, %ymm4
	vpblendd	$170, %ymm4, %ymm3, %ymm3
	vpbroadcastd	glob_data + 0(%rip), %ymm4
	vpmulld	%ymm4, %ymm3, %ymm3
	vpmulld	%ymm0, %ymm2, %ymm4
	vpsubd	%ymm3, %ymm4, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm2, %ymm0
	vpminud	%ymm0, %ymm2, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpsubd	%ymm3, %ymm2, %ymm3
	vpminud	%ymm3, %ymm2, %ymm2
	vpsubd	%ymm0, %ymm1, %ymm0
	vpbroadcastd	glob_data + 0(%rip), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpminud	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, (%rdi,%r8,8)
	vmovdqu	%ymm0, 32(%rdi,%r8,8)
	addq	$8, %r8
Lq24_ntt$13:
	cmpq	$512, %r8
	jb  	Lq24_ntt$14
	movq	%rsp, %rcx
	movq	$0, %r8
	jmp 	Lq24_ntt$11
Lq24_ntt$12:
	movq	%r8, %rdx
	shrq	$3, %rdx
	andq	$1, %rdx
	vpbroadcastd	8(%rax,%rdx,4), %ymm0
	vmovdqu	(%rdi,%r8,4), %ymm1
	vmovdqu	2048(%rdi,%r8,4), %ymm2
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm0, %ymm2, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpsrlq	$32, %ymm3, %ymm3
	vpsrlq	$32, %ymm2, %ymm4
	vpsrlq	$32, %ymm0, %ymm5
	vpbroadcastd	glob_data + 4(%rip), %ymm6
	vpmuludq	%ymm5, %ymm4, %ymm4
	vpsrlq	$22, %ymm4, %ymm4
	vpmuludq	%ymm6, %ymm4, %ymm4
	vpblendd	$170, %ymm4, %ymm3, %ymm3
	vpbroadcastd	glob_data + 0(%rip), %ymm4
	vpmulld	%ymm4, %ymm3, %ymm3
	vpmulld	%ymm0, %ymm2, %ymm4
	vpsubd	%ymm3, %ymm4, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm2, %ymm0
	vpminud	%ymm0, %ymm2, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpsubd	%ymm3, %ymm2, %ymm3
	vpminud	%ymm3, %ymm2, %ymm2
	vpsubd	%ymm0, %ymm1, %ymm0
	vpbroadcastd	glob_data + 0(%rip), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpminud	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, (%rcx,%r8,8)
	vmovdqu	%ymm0, 32(%rcx,%r8,8)
	addq	$8, %r8
Lq24_ntt$11:
	cmpq	$512, %r8
	jb  	Lq24_ntt$12
	movq	%rsp, %rsi
	movq	$0, %r8
	jmp 	Lq24_ntt$9
Lq24_ntt$10:
	movq	%r8, %rcx
	shrq	$3, %rcx
	andq	$3, %rcx
	vpbroadcastd	16(%rax,%rcx,4), %ymm0
	vmovdqu	(%rsi,%r8,4), %ymm1
	vmovdqu	2048(%rsi,%r8,4), %ymm2
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm0, %ymm2, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpsrlq	$32, %ymm3, %ymm3
	vpsrlq	$32, %ymm2, %ymm4
	vpsrlq	$32, %ymm0, %ymm5
	vpbroadcastd	glob_data + 4(%rip), %ymm6
	vpmuludq	%ymm5, %ymm4, %ymm4
	vpsrlq	$22, %ymm4, %ymm4
	vpmuludq	%ymm6, %ymm4, %ymm4
	vpblendd	$170, %ymm4, %ymm3, %ymm3
	vpbroadcastd	glob_data + 0(%rip), %ymm4
	vpmulld	%ymm4, %ymm3, %ymm3
	vpmulld	%ymm0, %ymm2, %ymm4
	vpsubd	%ymm3, %ymm4, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm2, %ymm0
	vpminud	%ymm0, %ymm2, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpsubd	%ymm3, %ymm2, %ymm3
	vpminud	%ymm3, %ymm2, %ymm2
	vpsubd	%ymm0, %ymm1, %ymm0
	vpbroadcastd	glob_data + 0(%rip), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpminud	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, (%rdi,%r8,8)
	vmovdqu	%ymm0, 32(%rdi,%r8,8)
	addq	$8, %r8
Lq24_ntt$9:
	cmpq	$512, %r8
	jb  	Lq24_ntt$10
	movq	%rsp, %rcx
	movq	$0, %r8
	jmp 	Lq24_ntt$7
Lq24_ntt$8:
	movq	%r8, %rdx
	shrq	$3, %rdx
	andq	$7, %rdx
	vpbroadcastd	32(%rax,%rdx,4), %ymm0
	vmovdqu	(%rdi,%r8,4), %ymm1
	vmovdqu	2048(%rdi,%r8,4), %ymm2
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm0, %ymm2, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpsrlq	$32, %ymm3, %ymm3
	vpsrlq	$32, %ymm2, %ymm4
	vpsrlq	$32, %ymm0, %ymm5
	vpbroadcastd	glob_data + 4(%rip), %ymm6
	vpmuludq	%ymm5, %ymm4, %ymm4
	vpsrlq	$22, %ymm4, %ymm4
	vpmuludq	%ymm6, %ymm4, %ymm4
	vpblendd	$170, %ymm4, %ymm3, %ymm3
	vpbroadcastd	glob_data + 0(%rip), %ymm4
	vpmulld	%ymm4, %ymm3, %ymm3
	vpmulld	%ymm0, %ymm2, %ymm4
	vpsubd	%ymm3, %ymm4, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm2, %ymm0
	vpminud	%ymm0, %ymm2, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpsubd	%ymm3, %ymm2, %ymm3
	vpminud	%ymm3, %ymm2, %ymm2
	vpsubd	%ymm0, %ymm1, %ymm0
	vpbroadcastd	glob_data + 0(%rip), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpminud	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, (%rcx,%r8,8)
	vmovdqu	%ymm0, 32(%rcx,%r8,8)
	addq	$8, %r8
Lq24_ntt$7:
	cmpq	$512, %r8
	jb  	Lq24_ntt$8
	movq	%rsp, %rsi
	movq	$0, %r8
	jmp 	Lq24_ntt$5
Lq24_ntt$6:
	movq	%r8, %rcx
	shrq	$3, %rcx
	andq	$15, %rcx
	vpbroadcastd	64(%rax,%rcx,4), %ymm0
	vmovdqu	(%rsi,%r8,4), %ymm1
	vmovdqu	2048(%rsi,%r8,4), %ymm2
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm0, %ymm2, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpsrlq	$32, %ymm3, %ymm3
	vpsrlq	$32, %ymm2, %ymm4
	vpsrlq	$32, %ymm0, %ymm5
	vpbroadcastd	glob_data + 4(%rip), %ymm6
	vpmuludq	%ymm5, %ymm4, %ymm4
	vpsrlq	$22, %ymm4, %ymm4
	vpmuludq	%ymm6, %ymm4, %ymm4
	vpblendd	$170, %ymm4, %ymm3, %ymm3
	vpbroadcastd	glob_data + 0(%rip), %ymm4
	vpmulld	%ymm4, %ymm3, %ymm3
	vpmulld	%ymm0, %ymm2, %ymm4
	vpsubd	%ymm3, %ymm4, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm2, %ymm0
	vpminud	%ymm0, %ymm2, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpsubd	%ymm3, %ymm2, %ymm3
	vpminud	%ymm3, %ymm2, %ymm2
	vpsubd	%ymm0, %ymm1, %ymm0
	vpbroadcastd	glob_data + 0(%rip), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpminud	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, (%rdi,%r8,8)
	vmovdqu	%ymm0, 32(%rdi,%r8,8)
	addq	$8, %r8
Lq24_ntt$5:
	cmpq	$512, %r8
	jb  	Lq24_ntt$6
	movq	%rsp, %rcx
	movq	$0, %r8
	jmp 	Lq24_ntt$3
Lq24_ntt$4:
	movq	%r8, %rdx
	shrq	$3, %rdx
	andq	$31, %rdx
	vpbroadcastd	128(%rax,%rdx,4), %ymm0
	vmovdqu	(%rdi,%r8,4), %ymm1
	vmovdqu	2048(%rdi,%r8,4), %ymm2
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm0, %ymm2, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpsrlq	$32, %ymm3, %ymm3
	vpsrlq	$32, %ymm2, %ymm4
	vpsrlq	$32, %ymm0, %ymm5
	vpbroadcastd	glob_data + 4(%rip), %ymm6
	vpmuludq	%ymm5, %ymm4, %ymm4
	vpsrlq	$22, %ymm4, %ymm4
	vpmuludq	%ymm6, %ymm4, %ymm4
	vpblendd	$170, %ymm4, %ymm3, %ymm3
	vpbroadcastd	glob_data + 0(%rip), %ymm4
	vpmulld	%ymm4, %ymm3, %ymm3
	vpmulld	%ymm0, %ymm2, %ymm4
	vpsubd	%ymm3, %ymm4, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm2, %ymm0
	vpminud	%ymm0, %ymm2, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpsubd	%ymm3, %ymm2, %ymm3
	vpminud	%ymm3, %ymm2, %ymm2
	vpsubd	%ymm0, %ymm1, %ymm0
	vpbroadcastd	glob_data + 0(%rip), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpminud	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, (%rcx,%r8,8)
	vmovdqu	%ymm0, 32(%rcx,%r8,8)
	addq	$8, %r8
Lq24_ntt$3:
	cmpq	$512, %r8
	jb  	Lq24_ntt$4
	movq	%rsp, %rsi
	movq	$0, %r8
	jmp 	Lq24_ntt$1
Lq24_ntt$2:
	movq	%r8, %rcx
	shrq	$3, %rcx
	andq	$63, %rcx
	vpbroadcastd	256(%rax,%rcx,4), %ymm0
	vmovdqu	(%rsi,%r8,4), %ymm1
	vmovdqu	2048(%rsi,%r8,4), %ymm2
	vpbroadcastd	glob_data + 4(%rip), %ymm5
	vpmuludq	%ymm0, %ymm2, %ymm3
	vpsrlq	$22, %ymm3, %ymm3
	vpmuludq	%ymm5, %ymm3, %ymm3
	vpsrlq	$32, %ymm3, %ymm3
	vpsrlq	$32, %ymm2, %ymm4
	vpsrlq	$32, %ymm0, %ymm5
	vpbroadcastd	glob_data + 4(%rip), %ymm6
	vpmuludq	%ymm5, %ymm4, %ymm4
	vpsrlq	$22, %ymm4, %ymm4
	vpmuludq	%ymm6, %ymm4, %ymm4
	vpblendd	$170, %ymm4, %ymm3, %ymm3
	vpbroadcastd	glob_data + 0(%rip), %ymm4
	vpmulld	%ymm4, %ymm3, %ymm3
	vpmulld	%ymm0, %ymm2, %ymm4
	vpsubd	%ymm3, %ymm4, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm0
	vpsubd	%ymm0, %ymm2, %ymm0
	vpminud	%ymm0, %ymm2, %ymm0
	vpaddd	%ymm0, %ymm1, %ymm2
	vpbroadcastd	glob_data + 0(%rip), %ymm3
	vpsubd	%ymm3, %ymm2, %ymm3
	vpminud	%ymm3, %ymm2, %ymm2
	vpsubd	%ymm0, %ymm1, %ymm0
	vpbroadcastd	glob_data + 0(%rip), %ymm1
	vpaddd	%ymm0, %ymm1, %ymm1
	vpminud	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm2, (%rdi,%r8,8)
	vmovdqu	%ymm0, 32(%rdi,%r8,8)
	addq	$8, %r8
Lq24_ntt$1:
	cmpq	$512, %r8
	jb  	Lq24_ntt$2
	movq	%r11, %rsp
	movq	%rsp, %rsi
	vpxor	%ymm2, %ymm2, %ymm2
	andq	$-32, %rsp
	subq	$4096, %rsp
	vmovdqu	%ymm2, 4064(%rsp)
	vmovdqu	%ymm2, 4032(%rsp)
	vmovdqu	%ymm2, 4000(%rsp)
	vmovdqu	%ymm2, 3968(%rsp)
	vmovdqu	%ymm2, 3936(%rsp)
	vmovdqu	%ymm2, 3904(%rsp)
	vmovdqu	%ymm2, 3872(%rsp)
	vmovdqu	%ymm2, 3840(%rsp)
	vmovdqu	%ymm2, 3808(%rsp)
	vmovdqu	%ymm2, 3776(%rsp)
	vmovdqu	%ymm2, 3744(%rsp)
	vmovdqu	%ymm2, 3712(%rsp)
	vmovdqu	%ymm2, 3680(%rsp)
	vmovdqu	%ymm2, 3648(%rsp)
	vmovdqu	%ymm2, 3616(%rsp)
	vmovdqu	%ymm2, 3584(%rsp)
	vmovdqu	%ymm2, 3552(%rsp)
	vmovdqu	%ymm2, 3520(%rsp)
	vmovdqu	%ymm2, 3488(%rsp)
	vmovdqu	%ymm2, 3456(%rsp)
	vmovdqu	%ymm2, 3424(%rsp)
	vmovdqu	%ymm2, 3392(%rsp)
	vmovdqu	%ymm2, 3360(%rsp)
	vmovdqu	%ymm2, 3328(%rsp)
	vmovdqu	%ymm2, 3296(%rsp)
	vmovdqu	%ymm2, 3264(%rsp)
	vmovdqu	%ymm2, 3232(%rsp)
	vmovdqu	%ymm2, 3200(%rsp)
	vmovdqu	%ymm2, 3168(%rsp)
	vmovdqu	%ymm2, 3136(%rsp)
	vmovdqu	%ymm2, 3104(%rsp)
	vmovdqu	%ymm2, 3072(%rsp)
	vmovdqu	%ymm2, 3040(%rsp)
	vmovdqu	%ymm2, 3008(%rsp)
	vmovdqu	%ymm2, 2976(%rsp)
	vmovdqu	%ymm2, 2944(%rsp)
	vmovdqu	%ymm2, 2912(%rsp)
	vmovdqu	%ymm2, 2880(%rsp)
	vmovdqu	%ymm2, 2848(%rsp)
	vmovdqu	%ymm2, 2816(%rsp)
	vmovdqu	%ymm2, 2784(%rsp)
	vmovdqu	%ymm2, 2752(%rsp)
	vmovdqu	%ymm2, 2720(%rsp)
	vmovdqu	%ymm2, 2688(%rsp)
	vmovdqu	%ymm2, 2656(%rsp)
	vmovdqu	%ymm2, 2624(%rsp)
	vmovdqu	%ymm2, 2592(%rsp)
	vmovdqu	%ymm2, 2560(%rsp)
	vmovdqu	%ymm2, 2528(%rsp)
	vmovdqu	%ymm2, 2496(%rsp)
	vmovdqu	%ymm2, 2464(%rsp)
	vmovdqu	%ymm2, 2432(%rsp)
	vmovdqu	%ymm2, 2400(%rsp)
	vmovdqu	%ymm2, 2368(%rsp)
	vmovdqu	%ymm2, 2336(%rsp)
	vmovdqu	%ymm2, 2304(%rsp)
	vmovdqu	%ymm2, 2272(%rsp)
	vmovdqu	%ymm2, 2240(%rsp)
	vmovdqu	%ymm2, 2208(%rsp)
	vmovdqu	%ymm2, 2176(%rsp)
	vmovdqu	%ymm2, 2144(%rsp)
	vmovdqu	%ymm2, 2112(%rsp)
	vmovdqu	%ymm2, 2080(%rsp)
	vmovdqu	%ymm2, 2048(%rsp)
	vmovdqu	%ymm2, 2016(%rsp)
	vmovdqu	%ymm2, 1984(%rsp)
	vmovdqu	%ymm2, 1952(%rsp)
	vmovdqu	%ymm2, 1920(%rsp)
	vmovdqu	%ymm2, 1888(%rsp)
	vmovdqu	%ymm2, 1856(%rsp)
	vmovdqu	%ymm2, 1824(%rsp)
	vmovdqu	%ymm2, 1792(%rsp)
	vmovdqu	%ymm2, 1760(%rsp)
	vmovdqu	%ymm2, 1728(%rsp)
	vmovdqu	%ymm2, 1696(%rsp)
	vmovdqu	%ymm2, 1664(%rsp)
	vmovdqu	%ymm2, 1632(%rsp)
	vmovdqu	%ymm2, 1600(%rsp)
	vmovdqu	%ymm2, 1568(%rsp)
	vmovdqu	%ymm2, 1536(%rsp)
	vmovdqu	%ymm2, 1504(%rsp)
	vmovdqu	%ymm2, 1472(%rsp)
	vmovdqu	%ymm2, 1440(%rsp)
	vmovdqu	%ymm2, 1408(%rsp)
	vmovdqu	%ymm2, 1376(%rsp)
	vmovdqu	%ymm2, 1344(%rsp)
	vmovdqu	%ymm2, 1312(%rsp)
	vmovdqu	%ymm2, 1280(%rsp)
	vmovdqu	%ymm2, 1248(%rsp)
	vmovdqu	%ymm2, 1216(%rsp)
	vmovdqu	%ymm2, 1184(%rsp)
	vmovdqu	%ymm2, 1152(%rsp)
	vmovdqu	%ymm2, 1120(%rsp)
	vmovdqu	%ymm2, 1088(%rsp)
	vmovdqu	%ymm2, 1056(%rsp)
	vmovdqu	%ymm2, 1024(%rsp)
	vmovdqu	%ymm2, 992(%rsp)
	vmovdqu	%ymm2, 960(%rsp)
	vmovdqu	%ymm2, 928(%rsp)
	vmovdqu	%ymm2, 896(%rsp)
	vmovdqu	%ymm2, 864(%rsp)
	vmovdqu	%ymm2, 832(%rsp)
	vmovdqu	%ymm2, 800(%rsp)
	vmovdqu	%ymm2, 768(%rsp)
	vmovdqu	%ymm2, 736(%rsp)
	vmovdqu	%ymm2, 704(%rsp)
	vmovdqu	%ymm2, 672(%rsp)
	vmovdqu	%ymm2, 640(%rsp)
	vmovdqu	%ymm2, 608(%rsp)
	vmovdqu	%ymm2, 576(%rsp)
	vmovdqu	%ymm2, 544(%rsp)
	vmovdqu	%ymm2, 512(%rsp)
	vmovdqu	%ymm2, 480(%rsp)
	vmovdqu	%ymm2, 448(%rsp)
	vmovdqu	%ymm2, 416(%rsp)
	vmovdqu	%ymm2, 384(%rsp)
	vmovdqu	%ymm2, 352(%rsp)
	vmovdqu	%ymm2, 320(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
	vmovdqu	%ymm2, 256(%rsp)
	vmovdqu	%ymm2, 224(%rsp)
	vmovdqu	%ymm2, 192(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm2, 64(%rsp)
	vmovdqu	%ymm2, 32(%rsp)
	vmovdqu	%ymm2, (%rsp)
	movq	%rsi, %rsp
	ret
	.data
	.p2align	5
glob_data:
G$constant:
	.byte	  1,   0, 253,   0
G$constant$1:
	.byte	146,  70, 194,  64
G$TWIDDLES:
	.byte	  1,   0,   0,   0, 206, 120, 156,   0, 167, 144,  41,   0, 129, 249, 141,   0
	.byte	202, 240, 131,   0, 193, 216,  49,   0, 161,   6,  55,   0, 117, 197, 167,   0
	.byte	 88, 163,  99,   0, 100,  17, 101,   0, 215, 175, 155,   0, 136, 253, 197,   0
	.byte	 64, 109,  37,   0, 211, 195,  67,   0, 169,  30,  93,   0, 152,  76,  66,   0
	.byte	109, 156, 142,   0, 127, 196, 205,   0,  47, 237,  38,   0, 178, 208, 108,   0
	.byte	182,  62, 142,   0,  50, 205,  49,   0,  52, 234, 177,   0,  18, 205, 134,   0
	.byte	126,   2, 124,   0,  69,  95, 205,   0, 155,  32,  43,   0, 125,  56,  13,   0
	.byte	126, 107,  51,   0,  57, 194, 236,   0, 150, 140, 251,   0, 156, 221, 101,   0
	.byte	 49,  49,  53,   0, 170, 167, 227,   0, 209, 233, 160,   0,  54, 153, 246,   0
	.byte	 62,   3,  82,   0,  13, 243, 157,   0,  42, 132,  11,   0, 118, 234, 202,   0
	.byte	 10,  41, 227,   0,  96,  56, 151,   0, 163,  19,  99,   0, 159, 238, 165,   0
	.byte	214,  74, 137,   0,  22, 159, 251,   0,  96, 163, 133,   0, 174, 208,   1,   0
	.byte	 33, 210, 227,   0,  78, 168,  33,   0, 221,  53, 242,   0,  83,  35, 198,   0
	.byte	206, 238, 226,   0,  28,  96, 128,   0,  16,  96,  44,   0,  17,  91, 206,   0
	.byte	143, 133, 223,   0, 125,  67, 209,   0, 110, 215,  67,   0,  91, 245, 235,   0
	.byte	141, 225,  40,   0, 224,  78,  52,   0, 156, 187,  53,   0,  40, 220,  60,   0
	.byte	 47,  68, 197,   0,  46, 229, 200,   0,  13, 130,  68,   0, 199,  95, 229,   0
	.byte	  7, 253, 102,   0, 195,  49,  28,   0,  24,  20, 252,   0, 106, 132, 249,   0
	.byte	220, 172, 252,   0, 167, 243, 240,   0, 134,   0,  29,   0,   4,  76, 155,   0
	.byte	 43, 224, 197,   0, 125,  41,  95,   0, 209, 233, 163,   0,  58, 190,  82,   0
	.byte	 18, 122,   0,   0, 253,  94,  15,   0, 176, 173,   5,   0, 146, 192,  98,   0
	.byte	139, 242,   1,   0, 134,  31, 241,   0, 198,  22, 171,   0,  72,  83, 187,   0
	.byte	 29,  60,  18,   0,  69, 176, 173,   0,   0, 136,  24,   0,   9,  68,  83,   0
	.byte	114,  28, 220,   0,  36,  50,  44,   0, 245, 132, 239,   0, 179, 178,  32,   0
	.byte	142, 146, 179,   0,  12, 111, 243,   0,  49, 250, 135,   0, 132,  50, 248,   0
	.byte	 54,  30, 229,   0, 211, 235, 196,   0,   1, 113, 160,   0, 141,  44,  15,   0
	.byte	103,  18, 233,   0,  63, 241,  73,   0, 173, 166,  73,   0,  61, 170, 142,   0
	.byte	254, 136,  60,   0,   8, 220, 163,   0, 183,  75,  33,   0, 162,  29, 152,   0
	.byte	200, 181,  44,   0,  29,  96, 109,   0,  15, 189, 166,   0, 209,  10,  75,   0
	.byte	202, 158,   5,   0, 181, 252, 141,   0, 102,  73, 117,   0, 101,  86, 181,   0
	.byte	 26,  57,  85,   0, 202, 109,  97,   0, 169, 223, 185,   0,  31,  61, 143,   0
	.byte	206, 252,  10,   0,  37,  50, 182,   0,  70, 252, 174,   0,  92, 151,  51,   0
G$ONE_THIRD:
	.byte	171, 170,   0,   0
G$THREE:
	.byte	  3,   0,   0,   0
G$LOW_HALF:
	.byte	255, 255,   0,   0
G$LARGEST_RESIDUE:
	.byte	  0,   0, 253,   0
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
