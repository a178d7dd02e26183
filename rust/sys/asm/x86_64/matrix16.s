	.att_syntax
	.text
	.p2align	5
	.global	matrix16_sparse_ternary
	.global	matrix16_noise
	.global	matrix16_add_dots
	.global	matrix16_add_product
	.type	matrix16_sparse_ternary, %function
matrix16_sparse_ternary:
	lfence
	movq	$0, %rax
	movq	$738, %rax
	movq	$316, %rcx
	movq	$158, %rdx
	movq	$0, %r8
	jmp 	Lmatrix16_sparse_ternary$1
Lmatrix16_sparse_ternary$2:
	movl	(%rsi,%r8,4), %r9d
	imulq	%rax, %r9
	shrq	$32, %r9
	movq	$0, %r10
	movq	$65535, %r11
	cmpq	%rcx, %r9
	cmovb	%r11, %r10
	movq	$1, %r11
	cmpq	%rdx, %r9
	cmovb	%r11, %r10
	movw	%r10w, (%rdi,%r8,2)
	movq	%rcx, %r11
	decq	%r11
	cmpq	%rcx, %r9
	cmovb	%r11, %rcx
	movq	%rdx, %r11
	decq	%r11
	cmpq	%rdx, %r9
	cmovb	%r11, %rdx
	decq	%rax
	incq	%r8
Lmatrix16_sparse_ternary$1:
	cmpq	$738, %r8
	jb  	Lmatrix16_sparse_ternary$2
	ret
	.type	matrix16_noise, %function
matrix16_noise:
	lfence
	movq	$0, %rax
	movq	$0, %rax
	jmp 	Lmatrix16_noise$1
Lmatrix16_noise$2:
	vmovdqu	(%rdi,%rax), %ymm0
	vpsrlw	$1, %ymm0, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpbroadcastw	(%rsi), %ymm3
	vpcmpgtw	%ymm3, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	2(%rsi), %ymm3
	vpcmpgtw	%ymm3, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	4(%rsi), %ymm3
	vpcmpgtw	%ymm3, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	6(%rsi), %ymm3
	vpcmpgtw	%ymm3, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	8(%rsi), %ymm3
	vpcmpgtw	%ymm3, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	10(%rsi), %ymm3
	vpcmpgtw	%ymm3, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	12(%rsi), %ymm3
	vpcmpgtw	%ymm3, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	14(%rsi), %ymm3
	vpcmpgtw	%ymm3, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	16(%rsi), %ymm3
	vpcmpgtw	%ymm3, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	18(%rsi), %ymm3
	vpcmpgtw	%ymm3, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	20(%rsi), %ymm3
	vpcmpgtw	%ymm3, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpbroadcastw	22(%rsi), %ymm3
	vpcmpgtw	%ymm3, %ymm1, %ymm3
	vpsubw	%ymm3, %ymm2, %ymm2
	vpsllw	$15, %ymm0, %ymm0
	vpsrlw	$14, %ymm0, %ymm0
	vpmullw	%ymm2, %ymm0, %ymm0
	vpsubw	%ymm0, %ymm2, %ymm5
	vmovdqu	%ymm5, (%rdi,%rax)
	addq	$32, %rax
Lmatrix16_noise$1:
	cmpq	$512, %rax
	jb  	Lmatrix16_noise$2
	ret
	.type	matrix16_add_dots, %function
matrix16_add_dots:
	lfence
	movq	$0, %rax
	movq	$0, %rax
	movq	$0, %rcx
	jmp 	Lmatrix16_add_dots$1
Lmatrix16_add_dots$2:
	vpxor	%ymm6, %ymm6, %ymm6
	vpxor	%ymm7, %ymm7, %ymm7
	vpxor	%ymm8, %ymm8, %ymm8
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	vmovdqu	(%rsi,%rcx), %ymm5
	vpmullw	(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm6, %ymm6
	vpmullw	256(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm7, %ymm7
	vpmullw	512(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm8, %ymm8
	vpmullw	768(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm0, %ymm0
	vpmullw	1024(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm1, %ymm1
	vpmullw	1280(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm2, %ymm2
	vpmullw	1536(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm3, %ymm3
	vpmullw	1792(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm4, %ymm9
	vmovdqu	32(%rsi,%rcx), %ymm10
	vpmullw	32(%rdx), %ymm10, %ymm4
	vpaddw	%ymm4, %ymm6, %ymm4
	vpmullw	288(%rdx), %ymm10, %ymm5
	vpaddw	%ymm5, %ymm7, %ymm5
	vpmullw	544(%rdx), %ymm10, %ymm6
	vpaddw	%ymm6, %ymm8, %ymm6
	vpmullw	800(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm0, %ymm0
	vpmullw	1056(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	1312(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm2, %ymm2
	vpmullw	1568(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm3, %ymm3
	vpmullw	1824(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm9, %ymm9
	vmovdqu	64(%rsi,%rcx), %ymm10
	vpmullw	64(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm4, %ymm4
	vpmullw	320(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm5, %ymm5
	vpmullw	576(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm6, %ymm6
	vpmullw	832(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm0, %ymm0
	vpmullw	1088(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	1344(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm2, %ymm2
	vpmullw	1600(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm3, %ymm3
	vpmullw	1856(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm9, %ymm9
	vmovdqu	96(%rsi,%rcx), %ymm10
	vpmullw	96(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm4, %ymm4
	vpmullw	352(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm5, %ymm5
	vpmullw	608(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm6, %ymm6
	vpmullw	864(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm0, %ymm0
	vpmullw	1120(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	1376(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm2, %ymm2
	vpmullw	1632(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm3, %ymm3
	vpmullw	1888(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm9, %ymm9
	vmovdqu	128(%rsi,%rcx), %ymm10
	vpmullw	128(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm4, %ymm4
	vpmullw	384(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm5, %ymm5
	vpmullw	640(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm6, %ymm6
	vpmullw	896(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm0, %ymm0
	vpmullw	1152(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	1408(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm2, %ymm2
	vpmullw	1664(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm3, %ymm3
	vpmullw	1920(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm9, %ymm9
	vmovdqu	160(%rsi,%rcx), %ymm10
	vpmullw	160(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm4, %ymm4
	vpmullw	416(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm5, %ymm5
	vpmullw	672(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm6, %ymm6
	vpmullw	928(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm0, %ymm0
	vpmullw	1184(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	1440(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm2, %ymm2
	vpmullw	1696(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm3, %ymm3
	vpmullw	1952(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm9, %ymm9
	vmovdqu	192(%rsi,%rcx), %ymm10
	vpmullw	192(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm4, %ymm4
	vpmullw	448(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm5, %ymm5
	vpmullw	704(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm6, %ymm6
	vpmullw	960(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm0, %ymm0
	vpmullw	1216(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	1472(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm2, %ymm2
	vpmullw	1728(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm3, %ymm3
	vpmullw	1984(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm9, %ymm9
	vmovdqu	224(%rsi,%rcx), %ymm10
	vpmullw	224(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm4, %ymm4
	vpmullw	480(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm5, %ymm5
	vpmullw	736(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm6, %ymm6
	vpmullw	992(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm0, %ymm0
	vpmullw	1248(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	1504(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm2, %ymm2
	vpmullw	1760(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm3, %ymm3
	vpmullw	2016(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm9, %ymm7
	vpunpcklwd	%ymm5, %ymm4, %ymm8
	vpunpckhwd	%ymm5, %ymm4, %ymm4
	vpaddw	%ymm4, %ymm8, %ymm4
	vpunpcklwd	%ymm0, %ymm6, %ymm8
	vpunpckhwd	%ymm0, %ymm6, %ymm0
	vpaddw	%ymm0, %ymm8, %ymm0
	vpunpcklwd	%ymm2, %ymm1, %ymm8
	vpunpckhwd	%ymm2, %ymm1, %ymm1
	vpaddw	%ymm1, %ymm8, %ymm1
	vpunpcklwd	%ymm7, %ymm3, %ymm8
	vpunpckhwd	%ymm7, %ymm3, %ymm2
	vpaddw	%ymm2, %ymm8, %ymm2
	vpunpckldq	%ymm0, %ymm4, %ymm8
	vpunpckhdq	%ymm0, %ymm4, %ymm0
	vpaddw	%ymm0, %ymm8, %ymm3
	vpunpckldq	%ymm2, %ymm1, %ymm8
	vpunpckhdq	%ymm2, %ymm1, %ymm0
	vpaddw	%ymm0, %ymm8, %ymm0
	vpunpcklqdq	%ymm0, %ymm3, %ymm8
	vpunpckhqdq	%ymm0, %ymm3, %ymm0
	vpaddw	%ymm0, %ymm8, %ymm1
	vextracti128	$1, %ymm1, %xmm0
	vpaddw	%xmm0, %xmm1, %xmm0
	vpaddw	(%rdi,%rax), %xmm0, %xmm0
	vmovdqu	%xmm0, (%rdi,%rax)
	addq	$16, %rax
	addq	$256, %rcx
Lmatrix16_add_dots$1:
	cmpq	$2048, %rcx
	jb  	Lmatrix16_add_dots$2
	ret
	.type	matrix16_add_product, %function
matrix16_add_product:
	lfence
	movq	$0, %rax
	movq	$0, %rax
	movq	$0, %rcx
	jmp 	Lmatrix16_add_product$1
Lmatrix16_add_product$2:
	vmovdqu	(%rdi,%rcx), %ymm6
	vmovdqu	32(%rdi,%rcx), %ymm7
	vmovdqu	64(%rdi,%rcx), %ymm8
	vmovdqu	96(%rdi,%rcx), %ymm0
	vmovdqu	128(%rdi,%rcx), %ymm1
	vmovdqu	160(%rdi,%rcx), %ymm2
	vmovdqu	192(%rdi,%rcx), %ymm3
	vmovdqu	224(%rdi,%rcx), %ymm4
	vpbroadcastw	(%rsi,%rax), %ymm5
	vpmullw	(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm6, %ymm6
	vpmullw	32(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm7, %ymm7
	vpmullw	64(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm8, %ymm8
	vpmullw	96(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm0, %ymm0
	vpmullw	128(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm1, %ymm1
	vpmullw	160(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm2, %ymm2
	vpmullw	192(%rdx), %ymm5, %ymm9
	vpaddw	%ymm9, %ymm3, %ymm3
	vpmullw	224(%rdx), %ymm5, %ymm5
	vpaddw	%ymm5, %ymm4, %ymm9
	vpbroadcastw	2(%rsi,%rax), %ymm10
	vpmullw	256(%rdx), %ymm10, %ymm4
	vpaddw	%ymm4, %ymm6, %ymm4
	vpmullw	288(%rdx), %ymm10, %ymm5
	vpaddw	%ymm5, %ymm7, %ymm5
	vpmullw	320(%rdx), %ymm10, %ymm6
	vpaddw	%ymm6, %ymm8, %ymm6
	vpmullw	352(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm0, %ymm0
	vpmullw	384(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	416(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm2, %ymm2
	vpmullw	448(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm3, %ymm3
	vpmullw	480(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm9, %ymm9
	vpbroadcastw	4(%rsi,%rax), %ymm10
	vpmullw	512(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm4, %ymm4
	vpmullw	544(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm5, %ymm5
	vpmullw	576(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm6, %ymm6
	vpmullw	608(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm0, %ymm0
	vpmullw	640(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	672(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm2, %ymm2
	vpmullw	704(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm3, %ymm3
	vpmullw	736(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm9, %ymm9
	vpbroadcastw	6(%rsi,%rax), %ymm10
	vpmullw	768(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm4, %ymm4
	vpmullw	800(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm5, %ymm5
	vpmullw	832(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm6, %ymm6
	vpmullw	864(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm0, %ymm0
	vpmullw	896(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	928(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm2, %ymm2
	vpmullw	960(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm3, %ymm3
	vpmullw	992(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm9, %ymm9
	vpbroadcastw	8(%rsi,%rax), %ymm10
	vpmullw	1024(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm4, %ymm4
	vpmullw	1056(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm5, %ymm5
	vpmullw	1088(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm6, %ymm6
	vpmullw	1120(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm0, %ymm0
	vpmullw	1152(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	1184(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm2, %ymm2
	vpmullw	1216(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm3, %ymm3
	vpmullw	1248(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm9, %ymm9
	vpbroadcastw	10(%rsi,%rax), %ymm10
	vpmullw	1280(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm4, %ymm4
	vpmullw	1312(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm5, %ymm5
	vpmullw	1344(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm6, %ymm6
	vpmullw	1376(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm0, %ymm0
	vpmullw	1408(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	1440(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm2, %ymm2
	vpmullw	1472(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm3, %ymm3
	vpmullw	1504(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm9, %ymm9
	vpbroadcastw	12(%rsi,%rax), %ymm10
	vpmullw	1536(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm4, %ymm4
	vpmullw	1568(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm5, %ymm5
	vpmullw	1600(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm6, %ymm6
	vpmullw	1632(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm0, %ymm0
	vpmullw	1664(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	1696(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm2, %ymm2
	vpmullw	1728(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm3, %ymm3
	vpmullw	1760(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm9, %ymm9
	vpbroadcastw	14(%rsi,%rax), %ymm10
	vpmullw	1792(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm4, %ymm4
	vpmullw	1824(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm5, %ymm5
	vpmullw	1856(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm6, %ymm6
	vpmullw	1888(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm0, %ymm0
	vpmullw	1920(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm1, %ymm1
	vpmullw	1952(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm2, %ymm2
	vpmullw	1984(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm3, %ymm3
	vpmullw	2016(%rdx), %ymm10, %ymm7
	vpaddw	%ymm7, %ymm9, %ymm9
	vmovdqu	%ymm4, (%rdi,%rcx)
	vmovdqu	%ymm5, 32(%rdi,%rcx)
	vmovdqu	%ymm6, 64(%rdi,%rcx)
	vmovdqu	%ymm0, 96(%rdi,%rcx)
	vmovdqu	%ymm1, 128(%rdi,%rcx)
	vmovdqu	%ymm2, 160(%rdi,%rcx)
	vmovdqu	%ymm3, 192(%rdi,%rcx)
	vmovdqu	%ymm9, 224(%rdi,%rcx)
	addq	$16, %rax
	addq	$256, %rcx
Lmatrix16_add_product$1:
	cmpq	$2048, %rcx
	jb  	Lmatrix16_add_product$2
	ret
	.ident	"Jasmin Compiler 2026.03.2"
	.section	".note.GNU-stack", "", %progbits
